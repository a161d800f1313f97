package p.generated;

/** Stands for what JMH 1.23 generates. */
final class Br_call_jmhTest {}
