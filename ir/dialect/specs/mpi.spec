affinity-spec 1
// Imported from ODS. Add flow in an overlay, so that it outlives the next import.

dialect mpi
partial

constraint AnyMemRef "memref of any type values" = memref & ranked
constraint I1 "1-bit signless integer" = i1
constraint I32 "32-bit signless integer" = i32
constraint MPI_Comm "MPI communicator handler" = !mpi.comm
constraint MPI_ErrorClassAttr "MPI error class name" = #mpi.errclass
enum MPI_ErrorClassEnum i32 "MPI error class name" =
  MPI_SUCCESS=0, MPI_ERR_ACCESS=1, MPI_ERR_AMODE=2, MPI_ERR_ARG=3, MPI_ERR_ASSERT=4, MPI_ERR_BAD_FILE=5, MPI_ERR_BASE=6, MPI_ERR_BUFFER=7, MPI_ERR_COMM=8, MPI_ERR_CONVERSION=9, MPI_ERR_COUNT=10, MPI_ERR_DIMS=11, MPI_ERR_DISP=12, MPI_ERR_DUP_DATAREP=13, MPI_ERR_ERRHANDLER=14, MPI_ERR_FILE=15, MPI_ERR_FILE_EXISTS=16, MPI_ERR_FILE_IN_USE=17, MPI_ERR_GROUP=18, MPI_ERR_INFO=19, MPI_ERR_INFO_KEY=20, MPI_ERR_INFO_NOKEY=21, MPI_ERR_INFO_VALUE=22, MPI_ERR_IN_STATUS=23, MPI_ERR_INTERN=24, MPI_ERR_IO=25, MPI_ERR_KEYVAL=26, MPI_ERR_LOCKTYPE=27, MPI_ERR_NAME=28, MPI_ERR_NO_MEM=29, MPI_ERR_NO_SPACE=30, MPI_ERR_NO_SUCH_FILE=31, MPI_ERR_NOT_SAME=32, MPI_ERR_OP=33, MPI_ERR_OTHER=34, MPI_ERR_PENDING=35, MPI_ERR_PORT=36, MPI_ERR_PROC_ABORTED=37, MPI_ERR_QUOTA=38, MPI_ERR_RANK=39, MPI_ERR_READ_ONLY=40, MPI_ERR_REQUEST=41, MPI_ERR_RMA_ATTACH=42, MPI_ERR_RMA_CONFLICT=43, MPI_ERR_RMA_FLAVOR=44, MPI_ERR_RMA_RANGE=45, MPI_ERR_RMA_SHARED=46, MPI_ERR_RMA_SYNC=47, MPI_ERR_ROOT=48, MPI_ERR_SERVICE=49, MPI_ERR_SESSION=50, MPI_ERR_SIZE=51, MPI_ERR_SPAWN=52, MPI_ERR_TAG=53, MPI_ERR_TOPOLOGY=54, MPI_ERR_TRUNCATE=55, MPI_ERR_TYPE=56, MPI_ERR_UNKNOWN=57, MPI_ERR_UNSUPPORTED_DATAREP=58, MPI_ERR_UNSUPPORTED_OPERATION=59, MPI_ERR_VALUE_TOO_LARGE=60, MPI_ERR_WIN=61, MPI_ERR_LASTCODE=62
enum MPI_ReductionOpEnum i32 "MPI operation class" =
  MPI_OP_NULL=0, MPI_MAX=1, MPI_MIN=2, MPI_SUM=3, MPI_PROD=4, MPI_LAND=5, MPI_BAND=6, MPI_LOR=7, MPI_BOR=8, MPI_LXOR=9, MPI_BXOR=10, MPI_MINLOC=11, MPI_MAXLOC=12, MPI_REPLACE=13
constraint MPI_Request "MPI asynchronous request handler" = !mpi.request
constraint MPI_Retval "MPI function call return value (!mpi.retval)" = !mpi.retval

attr errclass enum MPI_ErrorClassEnum named MPI_ErrorClassAttr "::mlir::mpi::MPI_ErrorClassEnum"
type comm
type request
type retval
type status

op allreduce
  operand sendbuf: AnyMemRef
  operand recvbuf: AnyMemRef
  attribute op: MPI_ReductionOpEnum
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  format `(` $sendbuf `,` $recvbuf `,` $op `,` $comm `)` attr-dict `:` type($sendbuf) `,` type($recvbuf) (`->` type($retval)^)?

op barrier
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  format `(` $comm `)` attr-dict
    (`->` type($retval)^)?

op comm_rank
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  result rank: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` $comm `)` attr-dict `:` type(results)

op comm_size
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  result size: I32
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` $comm `)` attr-dict `:` type(results)

op comm_split
  operand comm: MPI_Comm
  operand color: I32
  operand key: I32
  result retval: optional MPI_Retval
  result newcomm: MPI_Comm
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format `(` $comm `,` $color `,` $key `)` attr-dict `:` type(results)

op comm_world
  result comm: MPI_Comm
  trait ConditionallySpeculatable, AlwaysSpeculatableImplTrait
  pure
  format attr-dict `:` type(results)

op error_class
  operand val: MPI_Retval
  result errclass: MPI_Retval
  format $val attr-dict `:` type($val)

op finalize
  result retval: optional MPI_Retval
  format attr-dict (`:` type($retval)^)?

op init
  result retval: optional MPI_Retval
  format attr-dict (`:` type($retval)^)?

op irecv
  operand ref: AnyMemRef
  operand tag: I32
  operand source: I32
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  result req: MPI_Request
  format `(` $ref `,` $tag `,` $source `,` $comm`)` attr-dict `:` type($ref) `,` type($tag) `,` type($source)`->` type(results)

op isend
  operand ref: AnyMemRef
  operand tag: I32
  operand dest: I32
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  result req: MPI_Request
  format `(` $ref `,` $tag `,` $dest `,` $comm`)` attr-dict `:` type($ref) `,` type($tag) `,` type($dest) `->` type(results)

op recv
  operand ref: AnyMemRef
  operand tag: I32
  operand source: I32
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  format `(` $ref `,` $tag `,` $source `,` $comm `)` attr-dict `:` type($ref) `,` type($tag) `,` type($source) (`->` type($retval)^)?

op retval_check
  operand val: MPI_Retval
  attribute errclass: MPI_ErrorClassAttr
  result res: I1
  format $val `=` $errclass attr-dict `:` type($res)

op send
  operand ref: AnyMemRef
  operand tag: I32
  operand dest: I32
  operand comm: MPI_Comm
  result retval: optional MPI_Retval
  format `(` $ref `,` $tag `,` $dest `,` $comm `)` attr-dict `:` type($ref) `,` type($tag) `,` type($dest)(`->` type($retval)^)?

op wait
  operand req: MPI_Request
  result retval: optional MPI_Retval
  format `(` $req `)` attr-dict `:` type($req) (`->` type($retval) ^)?
