<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="3" failures="0" errors="0" time="0">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:12.614Z" hostname="ci" tests="3" failures="0" errors="0" skipped="0" time="0">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0">
        </testcase>
    </testsuite>
</testsuites>
