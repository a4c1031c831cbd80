<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="2" failures="1" errors="0" uuid="c505af40-fffb-47ea-b2c4-93319092424b" timestamp="2026-12-27T13:17:57.748+00:00" time="0.018">
    <testsuite name="shop" tests="2" disabled="0" errors="0" failures="1">
        <testcase name="adds" classname="shop" timestamp="2026-12-27T13:17:57.748+00:00" time="0.008">
        </testcase>
        <testcase name="pays" classname="shop" timestamp="2026-12-27T13:17:57.757+00:00" time="0.007">
            <failure message="process aborted with signal 6 (SIGABRT)" type="test abort">process aborted with signal 6 (SIGABRT)</failure>
        </testcase>
    </testsuite>
</testsuites>
