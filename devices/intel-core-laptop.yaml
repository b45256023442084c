description: A laptop with an Intel Core processor
target: intel
precision: int8
board: 'Intel\(R\) Core'
