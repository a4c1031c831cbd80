<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.010799" disabled="0" errors="0" tests="3" failures="0" skipped="0" timestamp="2026-12-27T13:16:44.202Z" hostname="ci">
		<testcase name="TC-1 adds" time="0.001665" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-2 pays" time="0.000340" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-3 ships" time="0.000445" classname="cart" file="/shop/cart.test.mjs"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 647.002766 -->
</testsuites>
