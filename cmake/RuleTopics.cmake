# Gathers host/diagnostics/rules/TOPIC.hpp, each of which ends with an array TOPIC_rules, for the rule catalogue.

file(GLOB rule_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/host/diagnostics/rules/*.hpp)
list(TRANSFORM rule_headers REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE rule_includes)
list(TRANSFORM rule_headers REPLACE ".*/(.+)\\.hpp" "\\1_rules" OUTPUT_VARIABLE rule_arrays)
list(JOIN rule_includes "" rule_includes)
list(JOIN rule_arrays ", " rule_arrays)
file(CONFIGURE OUTPUT ${FAKE_GODOT_GENERATED_DIR}/rule_topics.hpp
    CONTENT "#pragma once\n\n${rule_includes}\n#define FAKE_GODOT_RULE_TOPICS ${rule_arrays}\n")
