<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.012869" disabled="0" errors="0" tests="3" failures="0" skipped="0" hostname="ci">
		<testcase name="TC-1 adds" time="0.001231" classname="test"/>
		<testcase name="TC-2 pays" time="0.000200" classname="test"/>
		<testcase name="TC-3 ships" time="0.000513" classname="test"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 693.085958 -->
</testsuites>
