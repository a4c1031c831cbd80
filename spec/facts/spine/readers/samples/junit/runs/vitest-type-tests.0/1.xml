<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="1" failures="0" errors="0" time="0">
    <testsuite name="cart.test-d.ts" timestamp="2026-12-27T13:23:28.668Z" hostname="ci" tests="1" failures="0" errors="0" skipped="0" time="0">
        <testcase classname="cart.test-d.ts" name="TC-1 adds" time="0">
        </testcase>
    </testsuite>
</testsuites>
