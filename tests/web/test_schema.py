"""Schemathesis holds every route to the OpenAPI schema."""

import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

from pyramid_solitaire.web.app import create_app

schema = schemathesis.openapi.from_asgi("/api/v1/openapi.json", create_app())
# A value that is far too long is refused for the size of its body, before it is looked at.
schema.config.checks.negative_data_rejection.expected_statuses.append("413")


@schema.parametrize()
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
def test_route_keeps_to_the_schema(case):
    # No schema can say that 52 strings make a deck, so a request that fits it may rightly be refused.
    case.call_and_validate(excluded_checks=[positive_data_acceptance])
