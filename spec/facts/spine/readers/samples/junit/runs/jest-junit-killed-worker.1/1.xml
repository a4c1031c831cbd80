<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="1" failures="0" errors="0" time="2.037">
  <testsuite name="undefined" errors="0" failures="0" skipped="0" timestamp="2026-12-27T13:17:35" time="0.615" tests="1">
    <testcase classname=" TC-4 refunds" name=" TC-4 refunds" time="0.034">
    </testcase>
  </testsuite>
</testsuites>