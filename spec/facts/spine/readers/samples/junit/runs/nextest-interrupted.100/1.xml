<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="2" failures="1" errors="0" uuid="8544c2cf-c995-4af8-b5f2-afb080affc14" timestamp="2026-12-27T13:17:58.289+00:00" time="0.438">
    <testsuite name="shop" tests="2" disabled="0" errors="0" failures="1">
        <testcase name="adds" classname="shop" timestamp="2026-12-27T13:17:58.290+00:00" time="0.009">
        </testcase>
        <testcase name="pays" classname="shop" timestamp="2026-12-27T13:17:58.299+00:00" time="0.427">
            <failure message="process aborted with signal 2 (SIGINT)" type="test abort">process aborted with signal 2 (SIGINT)</failure>
        </testcase>
    </testsuite>
</testsuites>
