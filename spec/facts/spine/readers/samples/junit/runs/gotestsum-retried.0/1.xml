<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="4" failures="1" errors="0" time="0.950120">
	<testsuite tests="4" failures="1" time="0.007000" name="shop" timestamp="2026-12-27T13:17:52Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="shop" name="TestPays" time="0.000000">
			<failure message="Failed" type="">=== RUN   TestPays&#xA;    cart_test.go:7: not yet&#xA;--- FAIL: TestPays (0.00s)&#xA;</failure>
		</testcase>
		<testcase classname="shop" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="shop" name="TestShips" time="0.000000"></testcase>
		<testcase classname="shop" name="TestPays" time="0.000000"></testcase>
	</testsuite>
</testsuites>