"""A position as YAML that a person can read and edit."""

from collections.abc import Mapping
from typing import Any

import yaml

_WIDTH = 80


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """Long items, such as a map's rows, get a line each."""
        items = list(data)
        long = any(isinstance(item, str) and item.count(" ") > 2 for item in items)
        flow = False if long or len(str(items)) > _WIDTH else None
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        flow = False if len(str(data)) > _WIDTH else None
        return self.represent_mapping("tag:yaml.org,2002:map", list(data.items()), flow)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(tuple, _Dumper.represent_list)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def position_yaml(position: Mapping[str, Any]) -> str:
    return yaml.dump(
        dict(position),
        Dumper=_Dumper,
        allow_unicode=True,
        default_flow_style=None,
        sort_keys=False,
        width=1000,
    )
