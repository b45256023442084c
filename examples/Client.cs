// Grade a file through `edge-dr serve`, and print the result.
//   mcs -r:System.Net.Http Client.cs
//   mono Client.exe http://127.0.0.1:8750 eye.jpg
using System;
using System.IO;
using System.Net.Http;
using System.Threading;

static class Client
{
    static int Main(string[] args)
    {
        byte[] photograph = File.ReadAllBytes(args[1]);
        // A patient's photograph must not go through a proxy.
        using (var http = new HttpClient(new HttpClientHandler { UseProxy = false }))
        {
            for (int attempt = 1; ; attempt++)
            {
                var response = http.PostAsync(args[0] + "/v1/grade", new ByteArrayContent(photograph)).Result;
                int status = (int)response.StatusCode;
                if (status == 503 && attempt < 10)  // a full queue
                {
                    Thread.Sleep(response.Headers.RetryAfter.Delta.Value);
                    continue;
                }
                // 200 and 422 both carry a result: branch on its "action". Anything else is never an all-clear.
                bool answered = status == 200 || status == 422;
                (answered ? Console.Out : Console.Error).WriteLine(response.Content.ReadAsStringAsync().Result);
                return answered ? 0 : 1;
            }
        }
    }
}
