"""The processes' health, as Prometheus reads it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from fracas.server.wire.responses import HealthReport

_GAUGES = {
    "rooms": "Rooms with someone in them.",
    "clients": "Connected sockets, with those relayed from other processes.",
    "load": "The total weight of the rooms.",
    "capacity": "The most load that the process accepts.",
}
_COUNTERS = {
    "ticks": "Ticks of real-time rooms.",
    "late_ticks": "Ticks whose update left late.",
    "dropped_clients": "Clients that were dropped because they had stopped reading.",
    "errors": "Errors that were logged.",
    "cpu_seconds": "Processor time.",
}
_LAG = "The 99th percentile of how late ticks have been in the last 10 s."


@dataclass(eq=False)
class _Collector:
    reports: Mapping[str, HealthReport]

    def collect(self) -> Iterator[Metric]:
        for kind, texts in ((GaugeMetricFamily, _GAUGES), (CounterMetricFamily, _COUNTERS)):
            for name, text in texts.items():
                family = kind(f"fracas_{name}", text, labels=["process"])
                for process, report in self.reports.items():
                    family.add_metric([process], getattr(report, name))
                yield family
        lag = GaugeMetricFamily("fracas_tick_lag_seconds", _LAG, labels=["process"])
        for process, report in self.reports.items():
            lag.add_metric([process], report.tick_lag_ms.p99 / 1000)
        yield lag


def metrics_text(reports: Mapping[str, HealthReport]) -> bytes:
    registry = CollectorRegistry()
    registry.register(_Collector(reports))
    return generate_latest(registry)
