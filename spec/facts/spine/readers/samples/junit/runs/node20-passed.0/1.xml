<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.009754" disabled="0" errors="0" tests="3" failures="0" skipped="0" hostname="ci">
		<testcase name="TC-1 adds" time="0.005129" classname="test"/>
		<testcase name="TC-2 pays" time="0.000267" classname="test"/>
		<testcase name="TC-3 ships" time="0.000227" classname="test"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 374.847809 -->
</testsuites>
