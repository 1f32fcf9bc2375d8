package dev.typeathon.infra.cli;

public class Typeathon {
    public static void main(String[] args) {}
}
