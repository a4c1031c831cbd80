<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="0" errors="0" time="56.206165">
	<testsuite tests="3" failures="0" time="0.004000" name="shop" timestamp="2026-12-27T13:16:53Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="shop" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="shop" name="TestPays" time="0.000000"></testcase>
		<testcase classname="shop" name="TestShips" time="0.000000"></testcase>
	</testsuite>
</testsuites>