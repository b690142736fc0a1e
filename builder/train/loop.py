"""The training loop: averaged weights, and a checkpoint to resume from."""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from builder.extract.span.card import Card
from builder.extract.span.network import Network
from builder.extract.span.units import Passage
from builder.extract.span.weights import blank_token, save_adapter, trained_parameters
from builder.train.curriculum import Batch, Step
from builder.train.loss import Guess, disagreement, guess, lesson_loss
from builder.train.recipe import Stage
from kgqa.console import Progress

CHECKPOINT_SECONDS = 120
WARM_UP_STEPS = 60
HEAD_RATE = 2.0  # new layers learn faster than the adapter
AVERAGED_SHARE = 0.2  # the saved weights are a running mean over about this share of the steps so far


class Trainer:
    def __init__(self, network: Network, card: Card, learning_rate: float, checkpoint: Path) -> None:
        self.network, self.card, self.checkpoint = network, card, checkpoint
        self.parameters = trained_parameters(network)
        self.average = {name: parameter.detach().clone() for name, parameter in self.parameters.items()}
        adapter = [parameter for parameter in network.encoder.parameters() if parameter.requires_grad]
        self.rates = (learning_rate, learning_rate * HEAD_RATE)
        groups = [{"params": adapter}, {"params": list(network.heads.parameters())}]
        self.optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        self.blend = {name: torch.zeros_like(weight) for name, weight in self.average.items()}
        self.step = self.averaged_from = 0
        self.blank = blank_token(card.base_model)
        self.generator = random.Random()
        if checkpoint.exists():
            self._resume()

    def run(self, steps: Sequence[Step], progress: Progress) -> None:
        """Train on what the checkpoint has not seen, and leave the adapter beside it."""
        warm_up = min(WARM_UP_STEPS, len(steps) / 10)
        self.network.train()
        saved = time.monotonic()
        for batch, share, stage in steps[self.step :]:
            if stage.from_blend and self.step and steps[self.step - 1].stage is not stage:
                self._start_from_blend()
            self._learn(batch, share * min(1, (self.step + 1) / warm_up), stage)
            if stage.blend and (self.step == len(steps) or steps[self.step].stage is not stage):
                for name, weight in self.average.items():
                    self.blend[name] += stage.blend * weight
            progress("Training", self.step, len(steps))
            if time.monotonic() - saved > CHECKPOINT_SECONDS:
                self._save()
                saved = time.monotonic()
        self._save()

    def _learn(self, batch: Batch, share: float, stage: Stage) -> None:
        self.generator.seed(self.step)
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * share
        teachers = self._teach(batch) if stage.self_teaching else [None] * len(batch)
        encoded = self.network([self._blanked(lesson.passage, stage.blanks) for lesson in batch])
        losses = []
        for lesson, states, teacher in zip(batch, encoded, teachers, strict=True):
            guessed = guess(self.network.heads, states, lesson, teacher.spans if teacher else None)
            losses.append(lesson_loss(guessed, lesson, self.card))
            if teacher and not lesson.corpus.written:
                losses.append(stage.self_teaching * disagreement(guessed, teacher))
        loss = torch.stack(losses).sum() / sum(len(lesson.passage.token_ids) for lesson in batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.parameters.values(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.step += 1
        for name, parameter in self.parameters.items():
            self.average[name].lerp_(
                parameter.detach(), min(1, 1 / (AVERAGED_SHARE * (self.step - self.averaged_from)))
            )

    def _start_from_blend(self) -> None:
        """Early weights are more careful and late ones know more; their mean scores better than either."""
        self.network.load_state_dict(self.blend, strict=False)
        self.average = {name: weight.clone() for name, weight in self.blend.items()}
        self.averaged_from = self.step

    @torch.no_grad()
    def _teach(self, batch: Batch) -> list[Guess]:
        """The averaged weights' guesses. They fill in what a set leaves out, and soften its mistakes."""
        self._exchange_weights()
        self.network.eval()
        encoded = self.network([lesson.passage for lesson in batch])
        guesses = [guess(self.network.heads, *pair) for pair in zip(encoded, batch, strict=True)]
        self.network.train()
        self._exchange_weights()
        return guesses

    def _exchange_weights(self) -> None:
        for name, parameter in self.parameters.items():
            parameter.data, self.average[name] = self.average[name], parameter.data

    def _blanked(self, passage: Passage, chance: float) -> Passage:
        """With a few tokens hidden, so that a text seen ten times cannot be learnt by heart."""
        hidden = {place for place in range(1, len(passage.token_ids) - 1) if self.generator.random() < chance}
        units = zip(passage.unit_ids, passage.unit_tokens, strict=True)
        return replace(
            passage,
            token_ids=[self.blank if place in hidden else token for place, token in enumerate(passage.token_ids)],
            unit_ids=[self.blank if first in hidden else token for token, (first, _) in units],
        )

    def _resume(self) -> None:
        state = torch.load(self.checkpoint, map_location=self.network.device)
        self.network.load_state_dict(state["weights"], strict=False)
        self.optimizer.load_state_dict(state["optimizer"])
        self.average, self.blend = state["average"], state["blend"]
        self.step, self.averaged_from = state["step"], state["averaged_from"]

    def _save(self) -> None:
        state = {
            "weights": self.parameters,
            "average": self.average,
            "optimizer": self.optimizer.state_dict(),
            "blend": self.blend,
            "step": self.step,
            "averaged_from": self.averaged_from,
        }
        partial = self.checkpoint.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.checkpoint)
        save_adapter(self.checkpoint.parent, self.card, self.average)
