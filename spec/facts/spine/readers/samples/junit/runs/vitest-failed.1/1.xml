<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="3" failures="1" errors="0" time="0.058605573">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:08.812Z" hostname="ci" tests="3" failures="1" errors="0" skipped="0" time="0.058605573">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.024960024">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0.030049607">
            <failure message="total is 3
not 4" type="Error">
Error: total is 3
not 4
 ❯ cart.test.mjs:5:32
            </failure>
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0.000418224">
        </testcase>
    </testsuite>
</testsuites>
