<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.007193" disabled="0" errors="0" tests="2" failures="0" skipped="0" hostname="ci">
		<testcase name="TC-1 adds" time="0.001182" classname="test"/>
		<testcase name="TC-2 pays" time="0.000191" classname="test"/>
	</testsuite>
	<testcase name="TC-3 ships" time="0.000212" classname="test"/>
	<!-- tests 4 -->
	<!-- suites 0 -->
	<!-- pass 4 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 586.542675 -->
</testsuites>
