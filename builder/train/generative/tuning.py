"""The training loop: transformers' Trainer on prompt/response pairs, with the loss on the responses alone."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, prepare_model_for_kbit_training
from transformers import (
    BitsAndBytesConfig,
    DataCollatorForSeq2Seq,
    EarlyStoppingCallback,
    PrinterCallback,
    Trainer,
    TrainerCallback,
    TrainingArguments,
    set_seed,
)
from transformers.trainer_utils import get_last_checkpoint

from builder.train.generative.plan import Plan
from kgqa.console import Progress, tell
from kgqa.errors import InputError
from kgqa.llm.loading import has_fast_bf16, load_model, load_tokenizer, prompt_tokens
from kgqa.llm.model import conversation

Pair = tuple[str, str]  # a passage and the reply to learn
LONGEST_PAIR = 2048
LARGEST_PASS = 4  # texts in memory at once
VALIDATIONS_PER_EPOCH = 4
UNLEARNT = -100


class Reporting(TrainerCallback):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._progress("Training", state.global_step, state.max_steps)
        # The last steps are validated too, or they could never be the best.
        control.should_evaluate |= state.global_step == state.max_steps


def tune(
    plan: Plan,
    system: str,
    pairs: tuple[Sequence[Pair], Sequence[Pair]],
    out: Path,
    checkpoints: Path,
    progress: Progress,
) -> tuple[int, list[dict[str, float]]]:
    """Saves the best adapter in `out`, resuming from `checkpoints`. Returns the bits used and the log of losses."""
    set_seed(0)
    tokenizer = load_tokenizer(plan.base_model)
    tokenizer.pad_token, tokenizer.padding_side = tokenizer.pad_token or tokenizer.eos_token, "right"
    train, validation = (encoded(tokenizer, system, part) for part in pairs)
    model, bits = adaptable_model(plan)
    at_once = math.gcd(plan.batch, LARGEST_PASS)
    validate_every = max(1, len(train) // plan.batch // VALIDATIONS_PER_EPOCH)
    arguments = TrainingArguments(
        output_dir=str(checkpoints),
        optim="adamw_torch",
        learning_rate=plan.learning_rate,
        warmup_steps=0.05,
        num_train_epochs=plan.epochs,
        per_device_train_batch_size=at_once,
        per_device_eval_batch_size=at_once,
        gradient_accumulation_steps=plan.batch // at_once,
        train_sampling_strategy="group_by_length",
        eval_strategy="steps",
        eval_steps=validate_every,
        save_steps=validate_every,
        save_total_limit=2,
        load_best_model_at_end=True,
        restore_callback_states_from_checkpoint=True,
        logging_steps=1,
        disable_tqdm=True,
        report_to="none",
        use_cpu=not torch.cuda.is_available(),
        bf16=has_fast_bf16(),
    )
    trainer = Trainer(
        model,
        arguments,
        DataCollatorForSeq2Seq(tokenizer, label_pad_token_id=UNLEARNT),
        train,
        validation,
        callbacks=[EarlyStoppingCallback(plan.patience), Reporting(progress)],
    )
    trainer.remove_callback(PrinterCallback)
    trainer.train(resume_from_checkpoint=get_last_checkpoint(checkpoints) if checkpoints.is_dir() else None)
    model.save_pretrained(out)
    tokenizer.save_pretrained(out)
    return bits, trainer.state.log_history


def encoded(tokenizer: Any, system: str, pairs: Sequence[Pair]) -> list[dict[str, list[int]]]:
    rows = []
    for text, reply in pairs:
        prompt = prompt_tokens(tokenizer, conversation(system, text))
        response = [*tokenizer.encode(reply, add_special_tokens=False), tokenizer.eos_token_id]
        if len(prompt) + len(response) <= LONGEST_PAIR:
            rows.append({"input_ids": prompt + response, "labels": [UNLEARNT] * len(prompt) + response})
    if not rows:
        raise InputError(f"every text is over {LONGEST_PAIR} tokens with its triples; label shorter passages")
    if len(rows) < len(pairs):
        tell(f"{len(pairs) - len(rows)} texts are left out: with their triples they are over {LONGEST_PAIR} tokens")
    return rows


def adaptable_model(plan: Plan) -> tuple[Any, int]:
    bits = plan.bits
    if bits < 16 and not can_quantise():
        tell("bitsandbytes does not work here, so this is plain LoRA on the unquantised model")
        bits = 16
    if bits == 16:
        model = load_model(plan.base_model)
    else:
        quantisation = BitsAndBytesConfig(
            load_in_4bit=bits == 4,
            load_in_8bit=bits == 8,
            bnb_4bit_quant_type="nf4",
            bnb_4bit_compute_dtype=torch.bfloat16 if has_fast_bf16() else torch.float32,
        )
        model = load_model(plan.base_model, quantization_config=quantisation)
        model = prepare_model_for_kbit_training(model, use_gradient_checkpointing=torch.cuda.is_available())
        for layer in model.modules():
            # At the first validation on such a CPU, bitsandbytes would repack the weights for good, into a form
            # that passes no gradient.
            if hasattr(layer, "support_avx512bf16_for_cpu"):
                layer.support_avx512bf16_for_cpu = False
    lora = LoraConfig(r=plan.rank, lora_alpha=2 * plan.rank, target_modules="all-linear", task_type="CAUSAL_LM")
    return get_peft_model(model, lora), bits


def can_quantise() -> bool:
    try:
        from bitsandbytes.functional import quantize_4bit

        quantize_4bit(torch.ones(64, 64, device="cuda" if torch.cuda.is_available() else "cpu"), quant_type="nf4")
    except (ImportError, RuntimeError, OSError):
        return False
    return True
