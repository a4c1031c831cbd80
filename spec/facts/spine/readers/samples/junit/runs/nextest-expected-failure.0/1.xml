<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="3" failures="0" errors="0" uuid="b1795c84-6a19-4d66-a80c-5812794b648c" timestamp="2026-12-27T13:18:00.813+00:00" time="0.152">
    <testsuite name="shop" tests="3" disabled="0" errors="0" failures="0">
        <testcase name="adds" classname="shop" timestamp="2026-12-27T13:18:00.813+00:00" time="0.010">
        </testcase>
        <testcase name="pays" classname="shop" timestamp="2026-12-27T13:18:00.823+00:00" time="0.132">
        </testcase>
        <testcase name="ships" classname="shop" timestamp="2026-12-27T13:18:00.955+00:00" time="0.010">
        </testcase>
    </testsuite>
</testsuites>
