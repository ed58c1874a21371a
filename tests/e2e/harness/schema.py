"""Binary protobuf, from the schema as protoc reads it."""

import functools
import subprocess
import tempfile

from google.protobuf import descriptor_pb2, json_format, message_factory

from .system import ROOT


@functools.cache
def _messages():
    schema = ROOT / "proto"
    with tempfile.NamedTemporaryFile() as out:
        subprocess.run(
            ["protoc", f"-I{schema}", f"-o{out.name}", *schema.glob("ladders/v1/*.proto")],
            check=True,
        )
        return message_factory.GetMessages(
            descriptor_pb2.FileDescriptorSet.FromString(out.read()).file
        )


def message_class(name):
    return _messages()[f"ladders.v1.{name}"]


def encode(name, fields):
    return json_format.ParseDict(fields, message_class(name)()).SerializeToString()


def decode(name, data):
    return json_format.MessageToDict(message_class(name).FromString(data))
