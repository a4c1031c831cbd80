<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="3" failures="0" errors="0" time="0.012012825">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:24.941Z" hostname="ci" tests="3" failures="0" errors="0" skipped="0" time="0.012012825">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.002538059">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0.005873013">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0.000237305">
        </testcase>
    </testsuite>
</testsuites>
