<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.026948" disabled="0" errors="0" tests="4" failures="0" skipped="0" hostname="ci">
		<testcase name="TC-4 refunds" time="0.000772" classname="test"/>
		<testcase name="TC-1 adds" time="0.011737" classname="test"/>
		<testcase name="TC-2 pays" time="0.004929" classname="test"/>
		<testcase name="TC-3 ships" time="0.000334" classname="test"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 2 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 715.876383 -->
</testsuites>
