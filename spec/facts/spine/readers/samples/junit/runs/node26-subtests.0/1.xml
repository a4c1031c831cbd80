<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.004264" disabled="0" errors="0" tests="2" failures="0" skipped="0" timestamp="2026-12-27T13:16:59.259Z" hostname="ci">
		<testcase name="TC-1 adds" time="0.001638" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-2 pays" time="0.000207" classname="cart" file="/shop/cart.test.mjs"/>
	</testsuite>
	<testcase name="TC-3 ships" time="0.000188" classname="test" file="/shop/cart.test.mjs"/>
	<!-- tests 4 -->
	<!-- suites 0 -->
	<!-- pass 4 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 412.208235 -->
</testsuites>
