"""The training loop: length-sorted batches, averaged weights, and a checkpoint to resume from."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from builder.extract.span.card import Card
from builder.extract.span.network import Network
from builder.extract.span.weights import save_adapter, trained_parameters
from builder.train.lessons import Lesson
from builder.train.loss import lesson_loss

CHECKPOINT_FILE = "checkpoint.pt"
CHECKPOINT_SECONDS = 120
WARM_UP_STEPS = 60
HEAD_RATE = 2.0  # new layers learn faster than the adapter
AVERAGE_STEPS = 300
Batch = list[Lesson]


def batches(lessons: Sequence[Lesson], batch_tokens: int, generator: random.Random) -> list[Batch]:
    """Lessons of about one length go together, so that little is padding."""
    grouped: list[Batch] = [[]]
    for lesson in sorted(lessons, key=lambda lesson: (len(lesson.passage.token_ids), generator.random())):
        if grouped[-1] and len(grouped[-1]) * len(lesson.passage.token_ids) >= batch_tokens * 0.9:
            grouped.append([])
        grouped[-1].append(lesson)
    generator.shuffle(grouped)
    return [batch for batch in grouped if batch]


class Trainer:
    def __init__(self, network: Network, card: Card, learning_rate: float, folder: Path) -> None:
        self.network, self.card, self.folder = network, card, folder
        self.parameters = trained_parameters(network)
        self.average = {name: parameter.detach().clone() for name, parameter in self.parameters.items()}
        adapter = [parameter for parameter in network.encoder.parameters() if parameter.requires_grad]
        self.rates = (learning_rate, learning_rate * HEAD_RATE)
        groups = [{"params": adapter}, {"params": list(network.heads.parameters())}]
        self.optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        self.step = 0

    def run(self, plan: Sequence[Batch], rate: tuple[float, float], done: int, report: Callable[[float], None]) -> None:
        """Train on what is left of a stage that follows `done` steps."""
        self.network.train()
        saved = time.monotonic()
        for position in range(self.step - done, len(plan)):
            share = rate[0] + (rate[1] - rate[0]) * position / len(plan)
            report(self._learn(plan[position], share * min(1, (self.step + 1) / WARM_UP_STEPS)))
            if time.monotonic() - saved > CHECKPOINT_SECONDS or position == len(plan) - 1:
                self._save()
                saved = time.monotonic()

    def _learn(self, batch: Batch, share: float) -> float:
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * share
        states = self.network([lesson.passage for lesson in batch])
        losses = [lesson_loss(self.network.heads, *pair, self.card) for pair in zip(states, batch, strict=True)]
        loss = torch.stack(losses).sum() / sum(len(lesson.passage.token_ids) for lesson in batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.parameters.values(), 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.step += 1
        for name, parameter in self.parameters.items():
            self.average[name].lerp_(parameter.detach(), max(1 / AVERAGE_STEPS, min(1, 8 / self.step)))
        return loss.item()

    def resume(self) -> None:
        if (self.folder / CHECKPOINT_FILE).exists():
            state = torch.load(self.folder / CHECKPOINT_FILE, map_location=self.network.device)
            self.network.load_state_dict(state["weights"], strict=False)
            self.optimizer.load_state_dict(state["optimizer"])
            self.average, self.step = state["average"], state["step"]

    def _save(self) -> None:
        save_adapter(self.folder, self.card, self.average)
        state = {
            "weights": self.parameters,
            "average": self.average,
            "optimizer": self.optimizer.state_dict(),
            "step": self.step,
        }
        partial = self.folder / f"{CHECKPOINT_FILE}.partial"
        torch.save(state, partial)
        partial.replace(self.folder / CHECKPOINT_FILE)
