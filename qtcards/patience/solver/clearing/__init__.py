"""Games that are won by clearing the table: onto a discard pile as in Golf, or in pairs as in Pyramid."""
