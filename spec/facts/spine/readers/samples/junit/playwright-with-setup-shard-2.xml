<testsuites id="" name="" tests="4" failures="0" skipped="1" errors="0" time="1.8095870000000003">
<testsuite name="login.setup.js" timestamp="2026-12-25T11:57:16.653Z" hostname="setup" tests="1" failures="0" skipped="0" time="0.004" errors="0">
<testcase name="logs in" classname="login.setup.js" time="0.004">
</testcase>
</testsuite>
<testsuite name="cart.spec.js" timestamp="2026-12-25T11:57:16.653Z" hostname="firefox" tests="3" failures="0" skipped="1" time="0.005" errors="0">
<testcase name="cart › adds an item" classname="cart.spec.js" time="0.004">
<properties>
<property name="requirement" value="REQ-30">
</property>
</properties>
</testcase>
<testcase name="cart › totals" classname="cart.spec.js" time="0.001">
<properties>
<property name="test_id" value="TC-302">
</property>
</properties>
</testcase>
<testcase name="cart › wallet @TC-303" classname="cart.spec.js">
<properties>
<property name="skip" value="">
</property>
</properties>
<skipped>
</skipped>
</testcase>
</testsuite>
</testsuites>