// {{ solution.about }}
{% include "export/prelude.cpp" %}

{% if rules.is_cube -%}
{% include "export/rubik/solution.cpp" %}
{%- else -%}
{% include "export/msquare/solution.cpp" %}
{%- endif %}
