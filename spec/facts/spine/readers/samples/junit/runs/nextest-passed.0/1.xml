<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="3" failures="0" errors="0" uuid="180bfbc1-a1e5-4597-8f91-93f31ffbd218" timestamp="2026-12-27T13:17:56.584+00:00" time="0.028">
    <testsuite name="shop" tests="3" disabled="0" errors="0" failures="0">
        <testcase name="adds" classname="shop" timestamp="2026-12-27T13:17:56.585+00:00" time="0.009">
        </testcase>
        <testcase name="pays" classname="shop" timestamp="2026-12-27T13:17:56.594+00:00" time="0.009">
        </testcase>
        <testcase name="ships" classname="shop" timestamp="2026-12-27T13:17:56.603+00:00" time="0.009">
        </testcase>
    </testsuite>
</testsuites>
