<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="4" failures="1" errors="0" time="0.021765243">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:33.261Z" hostname="ci" tests="4" failures="1" errors="0" skipped="0" time="0.021765243">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.002874029">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0.000274865">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0.000227697">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart" time="0.01982281">
            <failure message="no database" type="Error">
Error: no database
 ❯ cart.test.mjs:3:18
            </failure>
        </testcase>
    </testsuite>
</testsuites>
