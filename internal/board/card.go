package board

// Task is what an order tells a faction to do.
type Task uint8

// The three orders.
const (
	Attack Task = iota
	Build
	Research
)

// TaskNames spells each Task as scripts and packs do.
var TaskNames = []string{"attack", "build", "research"}

func (t Task) String() string { return TaskNames[t] }

// Order is one line of an action card.
type Order struct {
	Faction Faction
	Task    Task
}

// Card is an action card.
type Card struct {
	Orders    [MaxOrders]Order
	Count     uint8
	Letter    Letter
	Buildings Buildings
}
