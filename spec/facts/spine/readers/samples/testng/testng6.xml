<?xml version="1.0" encoding="UTF-8"?>
<testng-results total="16" passed="9" failed="2" skipped="5">
  <reporter-output>
  </reporter-output>
  <suite started-at="2026-12-31T04:45:39Z" name="Command line suite" finished-at="2026-12-31T04:45:39Z" duration-ms="177">
    <groups>
      <group name="TC-5">
        <method signature="CartTest.flaky()[pri:0, instance:shop.CartTest@675d3402]" name="flaky" class="shop.CartTest"/>
      </group> <!-- TC-5 -->
      <group name="TC-11">
        <method signature="HookTest.passes()[pri:0, instance:shop.HookTest@1593948d]" name="passes" class="shop.HookTest"/>
      </group> <!-- TC-11 -->
      <group name="TC-4">
        <method signature="CartTest.depends()[pri:0, instance:shop.CartTest@675d3402]" name="depends" class="shop.CartTest"/>
      </group> <!-- TC-4 -->
      <group name="TC-12">
        <method signature="SetupTest.waits()[pri:0, instance:shop.SetupTest@1b604f19]" name="waits" class="shop.SetupTest"/>
      </group> <!-- TC-12 -->
      <group name="TC-3">
        <method signature="CartTest.skips()[pri:0, instance:shop.CartTest@675d3402]" name="skips" class="shop.CartTest"/>
      </group> <!-- TC-3 -->
      <group name="TC-2">
        <method signature="CartTest.fails()[pri:0, instance:shop.CartTest@675d3402]" name="fails" class="shop.CartTest"/>
      </group> <!-- TC-2 -->
      <group name="REQ-7">
        <method signature="CartTest.pays()[pri:0, instance:shop.CartTest@675d3402]" name="pays" class="shop.CartTest"/>
      </group> <!-- REQ-7 -->
      <group name="TC-9">
        <method signature="CartTest.refuses()[pri:0, instance:shop.CartTest@675d3402]" name="refuses" class="shop.CartTest"/>
      </group> <!-- TC-9 -->
      <group name="TC-8">
        <method signature="CartTest.partly()[pri:0, instance:shop.CartTest@675d3402]" name="partly" class="shop.CartTest"/>
      </group> <!-- TC-8 -->
      <group name="TC-7">
        <method signature="CartTest.things(java.lang.Object)[pri:0, instance:shop.CartTest@675d3402]" name="things" class="shop.CartTest"/>
      </group> <!-- TC-7 -->
      <group name="TC-13">
        <method signature="DataTest.reads(int)[pri:0, instance:shop.DataTest@7823a2f9]" name="reads" class="shop.DataTest"/>
      </group> <!-- TC-13 -->
      <group name="TC-6">
        <method signature="CartTest.rows(java.lang.String, int)[pri:0, instance:shop.CartTest@675d3402]" name="rows" class="shop.CartTest"/>
      </group> <!-- TC-6 -->
    </groups>
    <test started-at="2026-12-31T04:45:39Z" name="Command line test" finished-at="2026-12-31T04:45:39Z" duration-ms="177">
      <class name="shop.SetupTest">
        <test-method is-config="true" signature="open()[pri:0, instance:shop.SetupTest@1b604f19]" started-at="2026-12-31T04:45:39Z" name="open" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="FAIL">
          <exception class="java.lang.IllegalStateException">
            <message>
              <![CDATA[no database]]>
            </message>
          </exception> <!-- java.lang.IllegalStateException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- open -->
        <test-method signature="waits()[pri:0, instance:shop.SetupTest@1b604f19]" started-at="2026-12-31T04:45:39Z" name="waits" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="SKIP">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- waits -->
      </class> <!-- shop.SetupTest -->
      <class name="shop.CartTest">
        <test-method signature="fails()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="fails" finished-at="2026-12-31T04:45:39Z" duration-ms="63" status="FAIL">
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[expected [3] but found [2]]]>
            </message>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- fails -->
        <test-method signature="flaky()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="flaky" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="SKIP">
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[at first expected [true] but found [false]]]>
            </message>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- flaky -->
        <test-method signature="flaky()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="flaky" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- flaky -->
        <test-method signature="partly()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="partly" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- partly -->
        <test-method signature="partly()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="partly" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="SUCCESS_PERCENTAGE_FAILURE">
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[expected [true] but found [false]]]>
            </message>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- partly -->
        <test-method signature="pays()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="pays" description="TC-1 pays" finished-at="2026-12-31T04:45:39Z" duration-ms="1" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- pays -->
        <test-method signature="refuses()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="refuses" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <exception class="java.lang.IllegalStateException">
            <message>
              <![CDATA[no]]>
            </message>
          </exception> <!-- java.lang.IllegalStateException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- refuses -->
        <test-method signature="skips()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="skips" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="SKIP">
          <exception class="org.testng.SkipException">
            <message>
              <![CDATA[not today]]>
            </message>
          </exception> <!-- org.testng.SkipException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- skips -->
        <test-method signature="rows(java.lang.String, int)[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="rows" data-provider="rows" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[card]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- rows -->
        <test-method signature="things(java.lang.Object)[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="things" data-provider="things" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[java.lang.Object@64729b1e]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- things -->
        <test-method signature="rows(java.lang.String, int)[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="rows" data-provider="rows" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="FAIL">
          <params>
            <param index="0">
              <value is-null="true"/>
            </param>
            <param index="1">
              <value>
                <![CDATA[2]]>
              </value>
            </param>
          </params>
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[expected [1] but found [2]]]>
            </message>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- rows -->
        <test-method signature="things(java.lang.Object)[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="things" data-provider="things" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[java.lang.Object@10bbd20a]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- things -->
        <test-method signature="depends()[pri:0, instance:shop.CartTest@675d3402]" started-at="2026-12-31T04:45:39Z" name="depends" finished-at="2026-12-31T04:45:39Z" depends-on-methods="shop.CartTest.fails" duration-ms="0" status="SKIP">
          <exception class="java.lang.Throwable">
            <message>
              <![CDATA[Method CartTest.depends()[pri:0, instance:shop.CartTest@675d3402] depends on not successfully finished methods]]>
            </message>
          </exception> <!-- java.lang.Throwable -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- depends -->
      </class> <!-- shop.CartTest -->
      <class name="shop.HookTest">
        <test-method signature="passes()[pri:0, instance:shop.HookTest@1593948d]" started-at="2026-12-31T04:45:39Z" name="passes" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- passes -->
        <test-method is-config="true" signature="close()[pri:0, instance:shop.HookTest@1593948d]" started-at="2026-12-31T04:45:39Z" name="close" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="FAIL">
          <exception class="java.lang.IllegalStateException">
            <message>
              <![CDATA[still open]]>
            </message>
          </exception> <!-- java.lang.IllegalStateException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- close -->
      </class> <!-- shop.HookTest -->
      <class name="shop.DataTest">
        <test-method signature="other()[pri:0, instance:shop.DataTest@7823a2f9]" started-at="2026-12-31T04:45:39Z" name="other" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- other -->
        <test-method signature="reads(int)[pri:0, instance:shop.DataTest@7823a2f9]" started-at="2026-12-31T04:45:39Z" name="reads" data-provider="rows" finished-at="2026-12-31T04:45:39Z" duration-ms="0" status="SKIP">
          <exception class="java.lang.RuntimeException">
            <message>
              <![CDATA[java.lang.IllegalStateException: no rows]]>
            </message>
          </exception> <!-- java.lang.RuntimeException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- reads -->
      </class> <!-- shop.DataTest -->
    </test> <!-- Command line test -->
  </suite> <!-- Command line suite -->
</testng-results>
