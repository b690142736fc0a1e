"""Building the network from its base model, and saving and loading what training adds to it."""

import hashlib
import logging
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from tokenizers import Tokenizer
from tokenizers.normalizers import Lowercase, Sequence
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer, PreTrainedTokenizerBase
from transformers.utils.logging import disable_progress_bar, set_verbosity_error

from builder.extract.span.card import WEIGHTS_FILE, Card, write_card
from builder.extract.span.int8 import FrozenInt8Linear, bf16_available, int8_available, use_int8
from builder.extract.span.network import Heads, Network
from kgqa.console import tell
from kgqa.errors import InputError

LORA_SCALE = 2


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def pretrained(kind: Any, name: str, **options: Any) -> Any:
    """From the cache where it is there, so that only the first use needs the network."""
    disable_progress_bar()
    set_verbosity_error()  # it would list the layers that are left out on purpose
    try:
        return _whole(kind.from_pretrained(name, local_files_only=True, **options))
    except (OSError, ValueError):
        tell(f"Fetching {name} from Hugging Face (once)")
    try:
        return _whole(kind.from_pretrained(name, **options))
    except (OSError, ValueError) as error:
        raise InputError(f"the base model {name} cannot be loaded: {error}") from error


def _whole(loaded: Any) -> Any:
    """Given only a model's config, transformers makes a tokenizer that reads every word as unknown."""
    if isinstance(loaded, PreTrainedTokenizerBase) and len(loaded) <= len(loaded.all_special_ids):
        raise OSError("its tokenizer's vocabulary is missing")
    return loaded


def load_tokenizer(base_model: str) -> Tokenizer:
    tokenizer = pretrained(AutoTokenizer, base_model).backend_tokenizer
    if tokenizer.normalizer and tokenizer.token_to_id("A") is None:  # bert-base-chinese knows no capitals
        tokenizer.normalizer = Sequence([tokenizer.normalizer, Lowercase()])
    tokenizer.no_truncation()
    tokenizer.no_padding()
    if tokenizer.encode("").special_tokens_mask != [1, 1]:
        raise InputError(f"the base model {base_model} is no encoder like BERT; a language model needs --generative")
    return tokenizer


def blank_token(base_model: str) -> int:
    tokenizer = pretrained(AutoTokenizer, base_model)
    return tokenizer.mask_token_id or tokenizer.unk_token_id or 0


def _untrained_network(card: Card) -> Network:
    depth = {"num_hidden_layers": card.layers} if card.layers else {}
    encoder = pretrained(AutoModel, card.base_model, **depth).float()
    encoder.pooler = None
    return Network(encoder, Heads(encoder.config.hidden_size, len(card.types), len(card.relations)))


def _adapted(network: Network, card: Card) -> dict[str, nn.Linear]:
    """The linear layers that carry an adapter."""
    frozen = {str(number) for number in range(card.frozen_layers)}
    return {
        name: module
        for name, module in network.encoder.named_modules()
        if isinstance(module, nn.Linear) and frozen.isdisjoint(name.split("."))
    }


def lora_network(card: Card) -> Network:
    """The frozen base model with a new LoRA adapter on every linear layer, and new heads."""
    logging.getLogger("bitsandbytes").setLevel(logging.ERROR)  # peft imports it, and it warns of kernels unused here
    from peft import LoraConfig, get_peft_model  # seconds that extraction need not spend

    network = _untrained_network(card)
    for module in network.encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0.0  # slow on a CPU; the heads have their own
    lora = LoraConfig(r=card.rank, lora_alpha=LORA_SCALE * card.rank, target_modules=list(_adapted(network, card)))
    network.encoder = get_peft_model(network.encoder, lora)
    return network


def trainable_network(card: Card) -> Network:
    network = lora_network(card)
    device = best_device()
    if device.type == "cpu" and int8_available():
        network.encoder.set_attn_implementation("eager")  # a third of the fused kernel's time going backward
        for parameter in network.encoder.parameters():
            if bf16_available() and not parameter.requires_grad:
                parameter.data = parameter.data.bfloat16()
        use_int8(network.encoder, FrozenInt8Linear)
        for module in network.encoder.modules():
            if hasattr(module, "lora_A"):
                module.forward = partial(_adapt_in_place, module)
    return network.to(device)


def _adapt_in_place(layer: Any, values: Tensor) -> Tensor:
    """What peft's layer computes, without its three passes over the output, which cost as much as the product."""
    rows = values.flatten(0, -2)
    down, up = (part["default"].weight.to(rows.dtype).T for part in (layer.lora_A, layer.lora_B))
    return layer.base_layer(rows).addmm_(rows @ down, up, alpha=LORA_SCALE).unflatten(0, values.shape[:-1])


def trained_parameters(network: Network) -> dict[str, nn.Parameter]:
    return {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}


def fast_network(folder: Path, card: Card) -> Network:
    """The adapter merged into its base model, at the lowest precision that pays on this machine."""
    weights = read_weights(folder)
    network = _untrained_network(card).eval().requires_grad_(False)
    network.load_state_dict(weights, strict=False)
    for name, module in _adapted(network, card).items():
        down, up = (weights[f"encoder.base_model.model.{name}.lora_{part}.default.weight"] for part in "AB")
        module.weight.data = module.weight + LORA_SCALE * up @ down
    device = best_device()
    if device.type == "cuda":
        network.encoder.half()
    elif device.type == "cpu" and int8_available():
        use_int8(network.encoder)
    return network.to(device)


def read_weights(folder: Path) -> dict[str, Tensor]:
    try:
        return {name: weight.float() for name, weight in load_file(folder / WEIGHTS_FILE).items()}
    except (OSError, SafetensorError) as error:
        raise InputError(f"{folder / WEIGHTS_FILE} cannot be read: {error}") from error


def save_adapter(folder: Path, card: Card, weights: Mapping[str, Tensor]) -> None:
    data = save({name: weight.detach().half().cpu() for name, weight in weights.items()})
    folder.mkdir(parents=True, exist_ok=True)
    (folder / WEIGHTS_FILE).write_bytes(data)
    write_card(folder, card.model_copy(update={"weights_digest": hashlib.sha256(data).hexdigest()[:16]}))
