// Grade a file through `edge-dr serve`, and print the result.
//   g++ -std=c++17 client.cpp -o client -lcurl
//   ./client http://127.0.0.1:8750 eye.jpg
#include <curl/curl.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <thread>

static size_t append(char* data, size_t, size_t size, void* reply) {
    static_cast<std::string*>(reply)->append(data, size);
    return size;
}

int main(int argc, char** argv) {
    std::ifstream file(argc == 3 ? argv[2] : "", std::ios::binary);
    if (!file) {
        std::cerr << "usage: client URL FILE\n";
        return 2;
    }
    const std::string body(std::istreambuf_iterator<char>(file), {}), url = std::string(argv[1]) + "/v1/grade";
    std::string reply;
    CURL* curl = curl_easy_init();
    curl_slist* headers = curl_slist_append(nullptr, "Content-Type: application/octet-stream");
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROXY, "");  // a patient's photograph must not go through a proxy
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body.data());
    curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(body.size()));
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, append);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply);

    long status = 503;  // a full queue
    for (int attempt = 0; status == 503 && attempt < 10; ++attempt) {
        if (attempt) std::this_thread::sleep_for(std::chrono::seconds(1));
        reply.clear();
        status = 0;
        if (CURLcode error = curl_easy_perform(curl)) reply = curl_easy_strerror(error);
        else curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    }
    curl_slist_free_all(headers);
    curl_easy_cleanup(curl);

    // 200 and 422 both carry a result: branch on its "action". Anything else is no result, and never an all-clear.
    const bool answered = status == 200 || status == 422;
    (answered ? std::cout : std::cerr) << reply << "\n";
    return answered ? 0 : 1;
}
