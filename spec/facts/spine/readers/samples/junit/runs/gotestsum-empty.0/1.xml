<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="0" failures="0" errors="0" time="0.494959">
	<testsuite tests="0" failures="0" time="0.006000" name="shop" timestamp="2026-12-27T13:17:52Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
	</testsuite>
</testsuites>