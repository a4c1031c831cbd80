<testsuites id="" name="" tests="7" failures="0" skipped="7" errors="0" time="0.08475099999999987">
<testsuite name="login.setup.js" timestamp="2026-12-25T11:57:12.640Z" hostname="setup" tests="1" failures="0" skipped="1" time="0" errors="0">
<testcase name="logs in" classname="login.setup.js">
<skipped>
</skipped>
</testcase>
</testsuite>
<testsuite name="cart.spec.js" timestamp="2026-12-25T11:57:12.640Z" hostname="chromium" tests="3" failures="0" skipped="3" time="0" errors="0">
<testcase name="cart › adds an item" classname="cart.spec.js">
<properties>
<property name="requirement" value="REQ-30">
</property>
</properties>
<skipped>
</skipped>
</testcase>
<testcase name="cart › totals" classname="cart.spec.js">
<skipped>
</skipped>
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
<testsuite name="cart.spec.js" timestamp="2026-12-25T11:57:12.640Z" hostname="firefox" tests="3" failures="0" skipped="3" time="0" errors="0">
<testcase name="cart › adds an item" classname="cart.spec.js">
<properties>
<property name="requirement" value="REQ-30">
</property>
</properties>
<skipped>
</skipped>
</testcase>
<testcase name="cart › totals" classname="cart.spec.js">
<skipped>
</skipped>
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