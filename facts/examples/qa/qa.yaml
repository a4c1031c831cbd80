version: 1
release: notes-2.4.0
baseline: 7c41e9a0b35d
as_of: 2026-09-14
journeys:
  - { id: J01, priority: P0 }
  - { id: J02, priority: P0 }
  - { id: J03, priority: P0 }
  - { id: J04, priority: P1 }
waivers:
  - finding: untested-coverage:J03
    by: release lead
    reason: The installer is unchanged since the last release.
    until: 2026-09-30
