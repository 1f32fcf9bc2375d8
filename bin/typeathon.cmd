@echo off
rem Builds the jar when it is missing or older than its sources, then runs it. JAVA_OPTS goes to Java.
setlocal
set "ROOT=%~dp0.."
set "JAR=%ROOT%\infra\target\typeathon.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>nul
if errorlevel 1 (
  echo Building Type-A-Thon needs Maven 3.8.7 or later. Install it, then run this again. 1>&2
  exit /b 1
)
echo Building Type-A-Thon. The first time takes a few minutes. 1>&2
call mvn --batch-mode --quiet --file "%ROOT%\pom.xml" -Dquick -Dmaven.test.skip clean package <nul 1>&2
if errorlevel 1 exit /b 1

:run
"%JAVA%" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %errorlevel%
