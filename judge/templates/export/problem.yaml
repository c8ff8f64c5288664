{% if format == Format::Kattis2025 -%}
problem_format_version: 2025-09
type: pass-fail
{% endif -%}
name: {{ edition.title }}
uuid: {{ uuid }}
source: {{ edition.source }}
license: permission
rights_owner: The turnwise authors
{% if format == Format::Kattis -%}
validation: custom
{% endif -%}
limits:
{%- if format != Format::Kattis %}
  time_limit: {{ seconds }}
{%- endif %}
  memory: {{ memory_mb }}
