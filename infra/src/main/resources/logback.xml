<configuration>
  <!-- Standard output is for results. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %msg%n</pattern>
    </encoder>
  </appender>

  <logger name="dev.typeathon" level="INFO"/>
  <!-- A refused command is an answer, not a fault. -->
  <logger name="org.axonframework" level="ERROR"/>
  <!-- Spring warns of the way Axon declares @EventHandler, which only Axon reads. -->
  <logger name="org.springframework.core.annotation.AnnotationTypeMapping" level="ERROR"/>
  <logger name="org.flywaydb" level="ERROR"/>
  <logger name="com.zaxxer.hikari" level="OFF"/>
  <logger name="org.springdoc" level="ERROR"/>
  <!-- The embedded read-model server warns of every index that it lacks. -->
  <logger name="de.bwaldvogel" level="ERROR"/>

  <!-- The broker's keeper and the publisher each say what went wrong once, in a sentence. -->
  <logger name="kafka" level="OFF"/>
  <logger name="org.apache.kafka" level="OFF"/>
  <logger name="state.change.logger" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
