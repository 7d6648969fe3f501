"""What is saved of a live table. A tag outlives its class's name and module."""

from gunbai.core.registry import Registry
from gunbai.table import events, moment

REGISTRY: Registry = {
    "Pace": moment.Pace,
    "Presence": moment.Presence,
    "Seat": moment.Seat,
    "Passage": moment.Passage,
    "Declaration": moment.Declaration,
    "Submission": moment.Submission,
    "Throw": moment.Throw,
    "Interruption": moment.Interruption,
    "Progress": moment.Progress,
    "Moment": moment.Moment,
    "Ruled": events.Ruled,
    "PointsSet": events.PointsSet,
    "FormUsed": events.FormUsed,
    "SceneSettled": events.SceneSettled,
    "CommandRolled": events.CommandRolled,
}
