<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.006233" disabled="0" errors="0" tests="3" failures="0" skipped="0" timestamp="2026-12-27T13:16:54.782Z" hostname="ci">
		<testcase name="TC-1 adds" time="0.001850" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-2 pays" time="0.000268" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-3 ships" time="0.000224" classname="cart" file="/shop/cart.test.mjs"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 592.497321 -->
</testsuites>
