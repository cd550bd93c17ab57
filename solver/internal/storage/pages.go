package storage

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
)

const (
	pageBits = 15
	pageRows = 1 << pageBits
)

// pages are rows of one width, pageRows to a page. A large table so grows without
// being copied, and leaves no outgrown arrays behind. Only the last page may be shorter.
type pages[T int32 | Value] [][]T

// from gives the values from one column of a row to the end of its page.
func (p pages[T]) from(row, width, column int) []T {
	return p[row>>pageBits][row&(pageRows-1)*width+column:]
}

func (p pages[T]) at(row, width, column int) Value {
	return Value(p[row>>pageBits][row&(pageRows-1)*width+column])
}

// grown gives pages with room for at least so many rows, and the number that they have
// room for. A short last page is replaced by one with room for at least wanted rows.
func (p pages[T]) grown(rows, wanted, width int) (pages[T], int) {
	if len(p) == 0 {
		p = append(p, nil)
	}
	last := &p[len(p)-1]
	if len(*last) < pageRows*width {
		longer := memory.New[T](min(max(rows-(len(p)-1)*pageRows, wanted), pageRows) * width)
		copy(longer, *last)
		*last = longer
	}
	for len(p)*pageRows < rows {
		p = append(p, memory.New[T](pageRows*width))
	}
	return p, (len(p)-1)*pageRows + len(p[len(p)-1])/width
}

// pagesOf views rows that lie end to end.
func pagesOf(values []int32, width int) pages[int32] {
	return slices.Collect(slices.Chunk(values, max(pageRows*width, 1)))
}

func (p pages[T]) gather(width, column int, rows []int32, values []Value) {
	if len(p) == 1 {
		gather(p[0][column:], width, rows, values)
		return
	}
	values = values[:len(rows)]
	for i, row := range rows {
		values[i] = p.at(int(row), width, column)
	}
}

func gather[T int32 | Value](data []T, width int, rows []int32, values []Value) {
	values = values[:len(rows)]
	for i, row := range rows {
		values[i] = Value(data[int(row)*width])
	}
}

// inPage gives how many of so many rows, from first on, are in the page of first.
func inPage(first, count int) int { return min(count, pageRows-first&(pageRows-1)) }

func (p pages[T]) read(width, column, first int, values []Value) {
	for len(values) > 0 {
		count := inPage(first, len(values))
		data := p.from(first, width, column)
		for i := range values[:count] {
			values[i] = Value(data[i*width])
		}
		first += count
		values = values[count:]
	}
}

func (p pages[T]) write(width, column, first int, values []Value) {
	for len(values) > 0 {
		count := inPage(first, len(values))
		data := p.from(first, width, column)
		for i, value := range values[:count] {
			data[i*width] = T(value)
		}
		first += count
		values = values[count:]
	}
}

// writeOne sets a row to one of a batch.
func (p pages[T]) writeOne(row int, columns [][]Value, i int) {
	data := p.from(row, len(columns), 0)[:len(columns)]
	for at, column := range columns {
		data[at] = T(column[i])
	}
}

// copyFrom sets the rows from first on to the first count of other.
func (p pages[T]) copyFrom(other pages[T], width, first, count int) {
	for done := 0; done < count; {
		length := inPage(first+done, inPage(done, count-done))
		copy(p.from(first+done, width, 0), other.from(done, width, 0)[:length*width])
		done += length
	}
}

func (p pages[T]) seek(width, column int, value Value, first, end int, found []int32) []int32 {
	for first < end {
		count := inPage(first, end-first)
		data := p.from(first, width, column)
		for i := range count {
			if Value(data[i*width]) == value {
				found = append(found, int32(first+i))
			}
		}
		first += count
	}
	return found
}

// anyDiffers reports whether a column of some row is not that row's value. It passes over the rows that are -1.
func (p pages[T]) anyDiffers(width, column int, rows []int32, values []Value) bool {
	var differences Value
	values = values[:len(rows)]
	for i, row := range rows {
		missing := row >> 31
		differences |= (p.at(int(row&^missing), width, column) ^ values[i]) &^ Value(missing)
	}
	return differences != 0
}

// equals reports whether some columns of a row have one key of a batch.
func (p pages[T]) equals(row, width int, columns []int, keys [][]Value, i int) bool {
	data := p.from(row, width, 0)
	for place, column := range columns {
		if Value(data[column]) != keys[place][i] {
			return false
		}
	}
	return true
}

// ascends reports whether each row from first up to end is greater than the one before it.
func (p pages[T]) ascends(width, first, end int) bool {
	for row := max(first, 1); row < end; row++ {
		before, data := p.from(row-1, width, 0), p.from(row, width, 0)
		at := 0
		for at < width-1 && data[at] == before[at] {
			at++
		}
		if data[at] <= before[at] {
			return false
		}
	}
	return true
}
