# The record of one participant. Fill in every field; write 0 where there is nothing to count.
version: 1

# Identifies the facts in the packet. Leave it as it is.
facts_digest: sha256:7c795c89062447f8d22b5a6946fe5c48835f4b0dc3a5bfa6270ba27e75cd748c

# unassisted (the packet alone) or assisted (the packet and bgstm's output).
mode:

# The role, without a name. The two records need the same role.
participant_role:

# When the work began, with a zone: YYYY-MM-DDThh:mm:ssZ or YYYY-MM-DDThh:mm:ss+hh:mm.
start_time:

# When the write-up was finished, in the same form.
end_time:

# All the minutes from start_time to end_time. This includes reporting_minutes.
total_minutes:

# The part of total_minutes that went into the write-up.
reporting_minutes:

# Every material problem reported, right or wrong. A count, or a list with one entry for each.
findings_identified:

# For the marker: those of findings_identified that are not real problems. A count, or a list with one entry for each.
false_positives:

# For the marker: the real, material problems that were not reported. A count, or a list with one entry for each.
false_negatives:

# The files and records that were looked at. A count, or a list with one entry for each.
source_artifacts_inspected:

# Whether to release, in your own words.
release_recommendation:

# How sure you are of the recommendation, from 1 (a guess) to 5 (certain).
confidence_1_to_5:
