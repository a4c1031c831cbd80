<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5b2.dev1 (Python 3.11.7 on linux)" generated="2026-12-31T04:46:39.116941" rpa="false" schemaversion="5">
<suite id="s1" name="Shop" source="/ci/shop">
<suite id="s1-s1" name="Cart" source="/ci/shop/cart.robot">
<test id="s1-s1-t1" name="Pays TC-1" line="5">
<kw name="Run Keyword And Ignore Error" owner="BuiltIn">
<kw name="Fail" owner="BuiltIn">
<msg time="2026-12-31T04:46:39.284351" level="FAIL">ignored</msg>
<arg>ignored</arg>
<status status="FAIL" start="2026-12-31T04:46:39.283735" elapsed="0.000834">ignored</status>
</kw>
<arg>Fail</arg>
<arg>ignored</arg>
<status status="PASS" start="2026-12-31T04:46:39.278646" elapsed="0.006032"/>
</kw>
<tag>REQ-7</tag>
<status status="PASS" start="2026-12-31T04:46:39.277470" elapsed="0.007370"/>
</test>
<test id="s1-s1-t2" name="Fails" line="7">
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2026-12-31T04:46:39.285886" level="FAIL">2 != 3</msg>
<arg>2</arg>
<arg>3</arg>
<status status="FAIL" start="2026-12-31T04:46:39.285382" elapsed="0.000596">2 != 3</status>
</kw>
<tag>REQ-7</tag>
<tag>TC-2</tag>
<status status="FAIL" start="2026-12-31T04:46:39.285005" elapsed="0.001364">2 != 3</status>
</test>
<test id="s1-s1-t3" name="Skips" line="10">
<kw name="Skip" owner="BuiltIn">
<msg time="2026-12-31T04:46:39.287462" level="SKIP">not today</msg>
<arg>not today</arg>
<status status="SKIP" start="2026-12-31T04:46:39.286923" elapsed="0.000636">not today</status>
</kw>
<tag>REQ-7</tag>
<tag>TC-3</tag>
<status status="SKIP" start="2026-12-31T04:46:39.286519" elapsed="0.001218">not today</status>
</test>
<test id="s1-s1-t4" name="Known Fault" line="13">
<kw name="Fail" owner="BuiltIn">
<msg time="2026-12-31T04:46:39.288669" level="FAIL">known</msg>
<arg>known</arg>
<status status="FAIL" start="2026-12-31T04:46:39.288269" elapsed="0.000483">known</status>
</kw>
<tag>REQ-7</tag>
<tag>robot:skip-on-failure</tag>
<tag>TC-4</tag>
<status status="SKIP" start="2026-12-31T04:46:39.287870" elapsed="0.001288">Failed test skipped using 'robot:skip-on-failure' tag.

Original failure:
known</status>
</test>
<test id="s1-s1-t5" name="Flaky" line="16">
<kw name="Should Be Equal" owner="BuiltIn">
<msg time="2026-12-31T04:46:39.290178" level="FAIL">no != yes</msg>
<arg>%{AGAIN=no}</arg>
<arg>yes</arg>
<status status="FAIL" start="2026-12-31T04:46:39.289642" elapsed="0.000619">no != yes</status>
</kw>
<tag>REQ-7</tag>
<tag>TC-5</tag>
<status status="FAIL" start="2026-12-31T04:46:39.289314" elapsed="0.001097">no != yes</status>
</test>
<status status="FAIL" start="2026-12-31T04:46:39.271031" elapsed="0.019605"/>
</suite>
<suite id="s1-s2" name="Hook" source="/ci/shop/hook.robot">
<test id="s1-s2-t1" name="Passes TC-11" line="5">
<kw name="No Operation" owner="BuiltIn">
<status status="PASS" start="2026-12-31T04:46:39.298110" elapsed="0.000359"/>
</kw>
<status status="PASS" start="2026-12-31T04:46:39.297678" elapsed="0.000928"/>
</test>
<kw name="Fail" owner="BuiltIn" type="TEARDOWN">
<msg time="2026-12-31T04:46:39.304131" level="FAIL">still open</msg>
<arg>still open</arg>
<status status="FAIL" start="2026-12-31T04:46:39.299119" elapsed="0.005137">still open</status>
</kw>
<status status="FAIL" start="2026-12-31T04:46:39.291060" elapsed="0.013329">Suite teardown failed:
still open</status>
</suite>
<suite id="s1-s3" name="Setup" source="/ci/shop/setup.robot">
<kw name="Fail" owner="BuiltIn" type="SETUP">
<msg time="2026-12-31T04:46:39.312622" level="FAIL">no database</msg>
<arg>no database</arg>
<status status="FAIL" start="2026-12-31T04:46:39.312032" elapsed="0.000709">no database</status>
</kw>
<test id="s1-s3-t1" name="Waits TC-12" line="6">
<status status="FAIL" start="2026-12-31T04:46:39.312868" elapsed="0.001335">Parent suite setup failed:
no database</status>
</test>
<status status="FAIL" start="2026-12-31T04:46:39.304758" elapsed="0.009682">Suite setup failed:
no database</status>
</suite>
<status status="FAIL" start="2026-12-31T04:46:39.118376" elapsed="0.196367"/>
</suite>
<statistics>
<total>
<stat pass="1" fail="4" skip="2">All Tests</stat>
</total>
<tag>
<stat pass="1" fail="2" skip="2">REQ-7</stat>
<stat pass="0" fail="1" skip="0">TC-2</stat>
<stat pass="0" fail="0" skip="1">TC-3</stat>
<stat pass="0" fail="0" skip="1">TC-4</stat>
<stat pass="0" fail="1" skip="0">TC-5</stat>
</tag>
<suite>
<stat name="Shop" id="s1" pass="1" fail="4" skip="2">Shop</stat>
<stat name="Cart" id="s1-s1" pass="1" fail="2" skip="2">Shop.Cart</stat>
<stat name="Hook" id="s1-s2" pass="0" fail="1" skip="0">Shop.Hook</stat>
<stat name="Setup" id="s1-s3" pass="0" fail="1" skip="0">Shop.Setup</stat>
</suite>
</statistics>
<errors>
<msg time="2026-12-31T04:46:39.306791" level="ERROR">Error in file '/ci/shop/setup.robot' on line 3: Importing library 'Missing' failed: ModuleNotFoundError: No module named 'Missing'</msg>
</errors>
</robot>
