<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5b2.dev1 (Python 3.11.7 on linux)" generated="2026-12-31T04:46:47.777506" rpa="false" schemaversion="5">
<suite id="s1" name="Slow" source="/ci/slow.robot">
<test id="s1-t1" name="First TC-1" line="2">
<kw name="No Operation" owner="BuiltIn">
<status status="NOT RUN" start="2026-12-31T04:46:47.966389" elapsed="0.000378"/>
</kw>
<status status="PASS" start="2026-12-31T04:46:47.965344" elapsed="0.001666"/>
</test>
<test id="s1-t2" name="Slow TC-2" line="4">
<kw name="Sleep" owner="BuiltIn">
<arg>60</arg>
<status status="NOT RUN" start="2026-12-31T04:46:47.972155" elapsed="0.000524"/>
</kw>
<status status="PASS" start="2026-12-31T04:46:47.971425" elapsed="0.001534"/>
</test>
<test id="s1-t3" name="Last TC-3" line="6">
<kw name="No Operation" owner="BuiltIn">
<status status="NOT RUN" start="2026-12-31T04:46:47.973674" elapsed="0.000315"/>
</kw>
<status status="PASS" start="2026-12-31T04:46:47.973164" elapsed="0.000965"/>
</test>
<status status="PASS" start="2026-12-31T04:46:47.779124" elapsed="0.195427"/>
</suite>
<statistics>
<total>
<stat pass="3" fail="0" skip="0">All Tests</stat>
</total>
<tag>
</tag>
<suite>
<stat name="Slow" id="s1" pass="3" fail="0" skip="0">Slow</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
