package cover

type offered struct {
	candidate int
	worth     float64
}

// offers is a heap with the best on top.
type offers []offered

func (o offers) Len() int      { return len(o) }
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o offers) Less(i, j int) bool {
	return o[i].worth > o[j].worth || o[i].worth == o[j].worth && o[i].candidate < o[j].candidate
}

func (o *offers) Push(x any) {
	offer, _ := x.(offered)
	*o = append(*o, offer)
}

func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
