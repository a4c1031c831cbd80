<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="nextest-run" tests="0" failures="0" errors="0" uuid="42bc0777-039e-498a-b8c7-c9b9d718afa2" timestamp="2026-12-27T13:17:59.636+00:00" time="0.000">
</testsuites>
