<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="3" failures="0" errors="0" uuid="998e49a3-6d44-4ea7-8c92-16f95f2efd98" timestamp="2026-12-27T13:18:00.168+00:00" time="0.152">
    <testsuite name="shop" tests="3" disabled="0" errors="0" failures="0">
        <testcase name="adds" classname="shop" timestamp="2026-12-27T13:18:00.168+00:00" time="0.010">
        </testcase>
        <testcase name="pays" classname="shop" timestamp="2026-12-27T13:18:00.299+00:00" time="0.010">
            <flakyFailure timestamp="2026-12-27T13:18:00.178+00:00" time="0.119" message="thread &apos;pays&apos; (7059) panicked at src/lib.rs:2:97" type="test failure with exit code 101">thread &apos;pays&apos; (7059) panicked at src/lib.rs:2:97:
not yet
stack backtrace:
   0: __rustc::rust_begin_unwind
   1: core::panicking::panic_fmt
   2: shop::pays
   3: shop::pays::{{closure}}
   4: core::ops::function::FnOnce::call_once
note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.</flakyFailure>
        </testcase>
        <testcase name="ships" classname="shop" timestamp="2026-12-27T13:18:00.310+00:00" time="0.010">
        </testcase>
    </testsuite>
</testsuites>
