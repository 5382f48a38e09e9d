package headquarters

import "invader/rules"

// The reasons for which a headquarters refuses a move.
const (
	NoOperation     rules.Reason = "%s has no %s on the table; check the operation and its {faction}"
	CannotIntercept rules.Reason = "you have no {units} in %s that can reach it; name {a area} of yours on %s"
	OperationFights rules.Reason = "that operation is in the battle; finish the battle first, or `undo` it"
	OverPool        rules.Reason = "at most %d figures may be away on operations (H5); list fewer"
)
