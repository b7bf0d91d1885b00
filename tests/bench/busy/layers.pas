{ Push!!: floods the states that each number of pushes reaches. }
const
  Width = 9;
  Last = Width * Width - 1;
  Steps: array[0..3] of longint = (1, -1, Width, -Width);
var
  cells: array[0..Last] of longint;
  pushes: array[0..Last, 0..Last] of longint;
  where: array[0..4] of longint;
  columns, rows, row, column: longint;

procedure Flood(box, player, count: longint);
var step: longint;
begin
  if (cells[box] = 1) or (cells[player] = 1) or (pushes[box, player] >= 0) then exit;
  pushes[box, player] := count;
  for step in Steps do
    if player + step <> box then Flood(box, player + step, count);
end;

function FewestPushes: longint;
var count, box, step: longint; found: boolean;
begin
  FillChar(pushes, SizeOf(pushes), 255);
  Flood(where[2], where[4], 0);
  count := 0;
  repeat
    found := false;
    for box := Width to Last - Width do
      for step in Steps do
        if pushes[box, box - step] = count then begin
          if box = where[3] then exit(count);
          found := true;
          Flood(box + step, box, count + 1);
        end;
    Inc(count);
  until not found;
  FewestPushes := -1;
end;

begin
  Read(columns, rows);
  while columns > 0 do begin
    FillDWord(cells, Last + 1, 1);
    for row := 1 to rows do
      for column := 1 to columns do begin
        Read(cells[row * Width + column]);
        where[cells[row * Width + column]] := row * Width + column;
      end;
    WriteLn(FewestPushes);
    Read(columns, rows);
  end;
end.
